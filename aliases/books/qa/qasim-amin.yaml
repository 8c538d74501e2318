- id: tahrir-al-mara
  name:
    ar: تحرير المرأة
    en: Tahrir al-Mar'a
    translit: Taḥrīr al-marʼah
  genres:
    - general
  prominence: 3
  aliases:
    english-title:
      - The Liberation of Women
    english-gloss:
      - The Emancipation of Women
  translations:
    - language: de
      title: Die Befreiung der Frau
  sources:
    - work: kahhala
      at: 8/114
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mara-al-jadida
  name:
    ar: المرأة الجديدة
    en: al-Mar'a al-Jadida
  genres:
    - general
  prominence: 2
  aliases:
    english-title:
      - The New Woman
  sources:
    - work: kahhala
      at: 8/114
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kalimat-qasim-amin
  name:
    ar: كلمات لقاسم أمين
    en: Kalimat li-Qasim Amin
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 8/114
      for:
        - name
        - author
  review:
    status: model-labelled
