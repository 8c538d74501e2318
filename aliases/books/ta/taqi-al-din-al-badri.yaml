- id: ghurar-al-sabah
  name:
    ar: غرر الصباح في وصف الوجوه الصباح
    en: Ghurar al-Sabah fi Wasf al-Wujuh al-Sibah
    translit: Ghurar al-ṣabāḥ fī waṣf al-wujūh al-ṣibāḥ
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/238
      for:
        - name
        - author
    - work: idah
      at: 2/145
      for:
        - name
        - author
    - work: kahhala
      at: 3/66
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-matali-al-badriyya-fi-al-manazil-al-qamariyya
  name:
    ar: المطالع البدرية في المنازل القمرية
    en: al-Matali al-Badriyya fi al-Manazil al-Qamariyya
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/238
      for:
        - name
        - author
    - work: fihrist
      at: work_6211
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rahat-al-arwah-fi-al-hashish-wa-l-rah
  name:
    ar: راحة الأرواح في الحشيش والراح
    en: Rahat al-Arwah fi al-Hashish wa-l-Rah
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/238
      for:
        - name
        - author
    - work: kashf
      at: 1/829
      for:
        - name
        - author
  review:
    status: model-labelled
