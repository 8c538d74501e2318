- id: al-muwalladat-li-ibn-al-haddad-al-misri
  name:
    ar: المولدات لابن الحداد المصري
    en: al-Muwalladat li-Ibn al-Haddad al-Misri
    translit: al-Muwalladāt li-Ibn al-Ḥaddād al-Miṣrī
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/42
      for:
        - name
        - author
    - work: kahhala
      at: 8/320
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bahir-ibn-al-haddad-al-misri
  name:
    ar: الباهر لابن الحداد المصري
    en: al-Bahir li-Ibn al-Haddad al-Misri
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/42
      for:
        - name
        - author
    - work: kashf
      at: 1/219
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jami-al-fiqh-ibn-al-haddad-al-misri
  name:
    ar: جامع الفقه لابن الحداد المصري
    en: Jami al-Fiqh li-Ibn al-Haddad al-Misri
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 8/320
      for:
        - name
        - author
    - work: hadiyya
      at: 2/42
      for:
        - name
        - author
  review:
    status: model-labelled
