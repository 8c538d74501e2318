- id: maqala-fi-anna-dalil-yahya-al-nahwi-ala-hadath
  name:
    ar: مقالة في أن دليل يحيى النحوي على حدث العالم أولى بالقبول من دليل المتكلمين أصلا
    en: Maqala fi Anna Dalil Yahya al-Nahwi ala Hadath al-Alam Awla bi-l-Qabul min Dalil al-Mutakallimin Aslan
    translit: Maqālah fī anna dalīl Yaḥyá al-Naḥwī ʻalá ḥadath al-ʻālam awlá bi-al-qabūl min dalīl al-mutakallimīn aṣlan
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: tdv
      at: ibnul-hammar
      for:
        - name
        - author
  review:
    status: model-labelled
