- id: sharh-i-gulistan-li-husayn-al-kafawi
  name:
    ar: شرح گلستان لحسين الكفوي
    en: Sharh-i Gulistan li-Husayn al-Kafawi
    translit: Sharḥ-i Gulistān li-Ḥusayn al-Kafawī
  language: ota
  genres:
    - literature
  prominence: 2
  relations:
    commentary-on:
      - gulistan
  sources:
    - work: tdv
      at: kefevi-huseyin-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taliqa-ala-sahih-muslim-husayn-al-kafawi
  name:
    ar: تعليقة على صحيح مسلم لحسين الكفوي
    en: Ta'liqa ala Sahih Muslim li-Husayn al-Kafawi
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - sahih-muslim
  sources:
    - work: kahhala
      at: 4/7
      for:
        - name
        - author
    - work: hadiyya
      at: 1/321
      for:
        - name
        - author
    - work: tdv
      at: kefevi-huseyin-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-lamiyyat-al-ajam-husayn-al-kafawi
  name:
    ar: شرح لامية العجم لحسين الكفوي
    en: Sharh Lamiyyat al-Ajam li-Husayn al-Kafawi
  genres:
    - poetry
  prominence: 1
  relations:
    commentary-on:
      - lamiyyat-al-ajam
  sources:
    - work: kahhala
      at: 4/7
      for:
        - name
        - author
    - work: hadiyya
      at: 1/321
      for:
        - name
        - author
    - work: tdv
      at: kefevi-huseyin-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
