- id: al-intisar-li-hamza
  name:
    ar: الانتصار لحمزة فيما نسبه إليه ابن قتيبة في مشكل القرآن
    en: al-Intisar li-Hamza fima Nasabahu Ilayhi Ibn Qutayba fi Mushkil al-Qur'an
    translit: al-Intiṣār li-Ḥamzah fīmā nasabahu ilayhi Ibn Qutaybah fī Mushkil al-Qurʼān
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kashf
      at: 1/173
      for:
        - name
        - author
    - work: hadiyya
      at: 1/454
      for:
        - name
        - author
    - work: kahhala
      at: 6/109
      for:
        - name
        - author
  review:
    status: model-labelled
