- id: matlub-al-fuqaha-wa-marghub-al-nubaha
  name:
    ar: مطلوب الفقهاء ومرغوب النبهاء
    en: Matlub al-Fuqaha wa-Marghub al-Nubaha
    translit: Maṭlūb al-fuqahāʼ wa-marghūb al-nubahāʼ
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 2/1721
      for:
        - name
        - author
    - work: hadiyya
      at: 2/441
      for:
        - name
        - author
    - work: kahhala
      at: 12/288
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lawazim-al-qudat-wa-l-hukkam-fi-islah-umur-al-anam
  name:
    ar: لوازم القضاة والحكام في إصلاح أمور الأنام
    en: Lawazim al-Qudat wa-l-Hukkam fi Islah Umur al-Anam
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 12/288
      for:
        - name
        - author
    - work: idah
      at: 2/412
      for:
        - name
        - author
  review:
    status: model-labelled
