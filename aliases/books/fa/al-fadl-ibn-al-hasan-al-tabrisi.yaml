- id: majma-al-bayan
  name:
    ar: مجمع البيان في تفسير القرآن
    en: Majma al-Bayan
    translit: Majmaʻ al-bayān fī tafsīr al-Qurʼān
  genres:
    - tafsir
  prominence: 4
  aliases:
    short-title:
      - مجمع البيان
    popular-name:
      - تفسير الطبرسي
      - تفسير مجمع البيان
    english-gloss:
      - The Confluence of Elucidation
  editions:
    - publisher: مؤسسة الأعلمي للمطبوعات
      place: بيروت
      year: 1415/1995
      volumes: 10
  ids:
    openiti: 0548IbnHasanTabarsi.TafsirMajmacBayan
  sources:
    - work: kahhala
      at: 8/66
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ilam-al-wara
  name:
    ar: إعلام الورى بأعلام الهدى
    en: I'lam al-Wara
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/820
      for:
        - name
        - author
    - work: kahhala
      at: 8/66
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawami-al-jami
  name:
    ar: جوامع الجامع
    en: Jawami al-Jami
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/820
      for:
        - name
        - author
  review:
    status: model-labelled
