- id: tartib-al-furuq-wa-ikhtisaruha
  name:
    ar: ترتيب الفروق واختصارها
    en: Tartib al-Furuq wa-Ikhtisaruha
  genres:
    - legal-maxims
  prominence: 1
  editions:
    - shamela: 20583
      publisher: وزارة الأوقاف والشؤون الإسلامية
      year: 1414/1994
      volumes: 2
  relations:
    abridgement-of:
      - al-furuq-al-qarafi
  ids:
    openiti: 0708IbnIbrahimBaqquri.TartibFuruq
  sources:
    - work: openiti
      at: 0708IbnIbrahimBaqquri.TartibFuruq
      for:
        - author
    - work: shamela
      at: "20583"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikmal-al-ikmal-li-al-baqquri
  name:
    ar: إكمال الإكمال للبقوري
    en: Ikmal al-Ikmal li-l-Baqquri
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/141
      for:
        - name
        - author
    - work: kahhala
      at: 8/216
      for:
        - name
        - author
  review:
    status: model-labelled
