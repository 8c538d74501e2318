- id: akhbar-al-nisa-li-ibn-hajib-al-numan
  name:
    ar: أخبار النساء لابن حاجب النعمان
    en: Akhbar al-Nisa li-Ibn Hajib al-Nu'man
    translit: Akhbār al-nisāʼ li-Ibn Ḥājib al-Nuʻmān
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/577
      for:
        - name
        - author
    - work: kahhala
      at: 5/239
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uns-dhawi-al-fadl
  name:
    ar: أنس ذوي الفضل في الولاية والعزل
    en: Uns Dhawi al-Fadl fi al-Wilaya wa-l-Azl
    translit: Uns dhawī al-faḍl fī al-wilāyah wa-al-ʻazl
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/577
      for:
        - name
        - author
    - work: kahhala
      at: 5/239
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nashwat-al-nahar-fi-akhbar-al-jawar
  name:
    ar: نشوة النهار في أخبار الجوار
    en: Nashwat al-Nahar fi Akhbar al-Jawar
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 5/239
      for:
        - name
        - author
    - work: hadiyya
      at: 1/577
      for:
        - author
  review:
    status: model-labelled
