- id: mashair-al-shuara
  name:
    ar: مشاعر الشعراء
    en: Masha'ir al-Shu'ara
    translit: Mashāʻir al-shuʻarāʼ
  language: ota
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/252
      for:
        - name
        - author
    - work: tdv
      at: asik-celebi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sikitwarnamah-li-ashiq-chalabi
  name:
    ar: سكتوارنامه لعاشق چلبي
    en: Sikitwarnamah li-Ashiq Chalabi
    translit: Sikitwārnāmah li-ʻĀshiq Chalabī
  language: ota
  genres:
    - history
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/252
      for:
        - name
        - author
    - work: tdv
      at: asik-celebi
      for:
        - name
        - author
  review:
    status: model-labelled
