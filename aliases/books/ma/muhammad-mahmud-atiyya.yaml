- id: al-intibah-lima-qala-al-hakim-wa-lam-yukhrijahu
  name:
    ar: الانتباه لما قال الحاكم ولم يخرجاه وهو في أحدهما أو روياه
    en: al-Intibah lima Qala al-Hakim wa-lam Yukhrijahu
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 17348
      publisher: دار النوادر
      year: 1428/2008
  relations:
    study-of:
      - al-mustadrak
  review:
    status: model-labelled
