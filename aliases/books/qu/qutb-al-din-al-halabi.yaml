- id: al-badr-al-munir-al-sari
  name:
    ar: البدر المنير الساري في الكلام على صحيح البخاري
    en: al-Badr al-Munir al-Sari
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 653
      editor: خالد عبد العظيم الحويني
      publisher: مجلة التراث النبوي
      year: 1440
  relations:
    commentary-on:
      - sahih-al-bukhari
  sources:
    - work: shamela
      at: "653"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mawrid-al-adhb-al-hani
  name:
    ar: المورد العذب الهني في الكلام على سيرة عبد الغني
    en: al-Mawrid al-Adhb al-Hani fi al-Kalam ala Sirat Abd al-Ghani
    translit: al-Mawrid al-ʻadhb al-hanī fī al-kalām ʻalá sīrat ʻAbd al-Ghanī
  genres:
    - sira
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/610
      for:
        - name
        - author
    - work: tdv
      at: kutbuddin-el-halebi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ihtimam-bi-talkhis-kitab-al-ilmam
  name:
    ar: الاهتمام بتلخيص كتاب الإلمام
    en: al-Ihtimam bi-Talkhis Kitab al-Ilmam
    translit: al-Ihtimām bi-talkhīṣ kitāb al-Ilmām
  genres:
    - hadith-collections
  prominence: 2
  relations:
    abridgement-of:
      - al-ilmam-bi-ahadith-al-ahkam
  sources:
    - work: hadiyya
      at: 1/610
      for:
        - name
        - author
    - work: tdv
      at: kutbuddin-el-halebi
      for:
        - name
        - author
  review:
    status: model-labelled
