// Makes mdBook's search find words inside code, and words in American spelling.
"use strict";

(() => {
    const SPELLINGS = [
        [/(?<=\w{3})or(?=(s|ed|ing|ful|hood)?$)/, "our"], // color
        [/(?<=\w{2}[iy])z(?=e|ing|ation)/, "s"], // optimize
        [/(?<=\w{2})ter(?=s?$)/, "tre"], // center
        [/(?<=\w{2})tered$/, "tred"],
        [/^gray/, "grey"],
        [/^license/, "licence"],
        [/^catalog(?=s?$)/, "catalogue"],
    ];

    const { Index, tokenizer } = elasticlunr;
    const [load, search] = [Index.load, Index.prototype.search];

    // mdBook splits text only at spaces and hyphens, so to it `link.take_if(|node|` and
    // `error[E0506]:` are single words. Its index holds the text, which is split again here.
    tokenizer.setSeperator(/[^\p{L}\p{N}_]+/u);
    Index.load = (saved) => {
        const index = load.call(Index, saved);
        saved.fields.forEach((field) => (index.index[field] = new elasticlunr.InvertedIndex()));
        Object.values(saved.documentStore.docs).forEach((section) => index.addDoc(section, false));
        index.documentStore.length = saved.documentStore.length;
        return index;
    };

    Index.prototype.search = function (query, options) {
        const words = tokenizer(query);
        const british = words.flatMap((word) => SPELLINGS.map((rule) => word.replace(...rule)));
        return search.call(this, [...new Set([...words, ...british])].join(" "), options);
    };
})();
