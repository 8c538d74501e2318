- id: fath-al-majid-fi-qiraat-asim
  name:
    ar: فتح المجيد في قراءة عاصم
    en: Fath al-Majid fi Qira'at Asim
    translit: Fatḥ al-Majīd fī qirāʼat ʻĀṣim
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 9/211
      for:
        - name
        - author
  review:
    status: model-labelled
