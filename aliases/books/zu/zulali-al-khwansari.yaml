- id: mahmud-wa-ayaz
  name:
    ar: محمود وأياز
    en: Mahmud wa-Ayaz
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20362
      for:
        - name
        - author
  review:
    status: model-labelled

- id: saba-sayyara-zulali-al-khwansari
  name:
    ar: سبعة سيارة لزلالي الخوانساري
    en: Sab'a Sayyara li-Zulali al-Khwansari
  language: fa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: fihrist
      at: work_4468
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
