- id: al-qurt-ala-al-kamil
  name:
    ar: القرط على الكامل
    en: al-Qurt ala al-Kamil
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 670
  relations:
    gloss-on:
      - al-kamil-al-mubarrad
  ids:
    openiti: 0571IbnIbrahimIbnSacdKhayrAnsari.QurtCalaKamil
  sources:
    - work: hadiyya
      at: 1/700
      for:
        - author
  review:
    status: model-labelled

- id: jadhwat-al-bayan-wa-faridat-al-iqyan
  name:
    ar: جذوة البيان وفريدة العقيان
    en: Jadhwat al-Bayan wa-Faridat al-Iqyan
    translit: Jadhwat al-bayān wa-farīdat al-ʻiqyān
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 1/581
      for:
        - author
    - work: hadiyya
      at: 1/700
      for:
        - name
        - author
    - work: kahhala
      at: 7/8
      for:
        - name
        - author
  review:
    status: model-labelled
