- id: maqsad-al-musnad
  name:
    ar: مقصد المسند
    en: Maqsad al-Musnad
    translit: Maqṣad al-Musnad
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/125
      for:
        - name
        - author
    - work: kahhala
      at: 10/118
      for:
        - name
        - author
    - work: tdv
      at: hilati
      for:
        - name
        - author
  review:
    status: model-labelled

- id: talkhis-al-jami-al-kabir-li-al-khilati
  name:
    ar: تلخيص الجامع الكبير للخلاطي
    en: Talkhis al-Jami al-Kabir li-l-Khilati
    translit: Talkhīṣ al-Jāmiʻ al-kabīr lil-Khilāṭī
  genres:
    - hanafi-fiqh
  prominence: 2
  relations:
    abridgement-of:
      - al-jami-al-kabir-al-shaybani
  sources:
    - work: kashf
      at: 1/472
      for:
        - name
        - author
  review:
    status: model-labelled
