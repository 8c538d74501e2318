- id: badi-al-maani-fi-ilm-al-bayan-wa-l-maani
  name:
    ar: بديع المعاني في علم البيان والمعاني
    en: Badi al-Ma'ani fi Ilm al-Bayan wa-l-Ma'ani
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: kahhala
      at: 5/254
      for:
        - name
        - author
    - work: hadiyya
      at: 1/583
      for:
        - name
        - author
    - work: idah
      at: 1/172
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maslak-al-barara-fi-marifat-al-qiraat-al-ashr
  name:
    ar: مسلك البررة في معرفة القراءات العشر
    en: Maslak al-Barara fi Ma'rifat al-Qira'at al-Ashr
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 5/254
      for:
        - name
        - author
    - work: hadiyya
      at: 1/583
      for:
        - name
        - author
    - work: idah
      at: 2/480
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qamar-al-munir-fi-ahadith-al-bashir-al-nadhir
  name:
    ar: القمر المنير في أحاديث البشير النذير
    en: al-Qamar al-Munir fi Ahadith al-Bashir al-Nadhir
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 5/254
      for:
        - name
        - author
    - work: hadiyya
      at: 1/583
      for:
        - name
        - author
    - work: idah
      at: 2/240
      for:
        - name
        - author
  review:
    status: model-labelled
