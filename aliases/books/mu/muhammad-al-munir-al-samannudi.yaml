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

- id: tuhfat-al-salikin-wa-dalalat-al-sairin
  name:
    ar: تحفة السالكين ودلالة السائرين لمنهج المقربين
    en: Tuhfat al-Salikin wa-Dalalat al-Sa'irin li-Manhaj al-Muqarrabin
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 9/211
      for:
        - name
        - author
    - work: hadiyya
      at: 2/345
      for:
        - name
        - author
    - work: idah
      at: 1/250
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durar-al-jisam
  name:
    ar: الدرر الجسام في شرح شروط المأموم والإمام
    en: al-Durar al-Jisam fi Sharh Shurut al-Ma'mum wa-l-Imam
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 9/211
      for:
        - name
        - author
    - work: hadiyya
      at: 2/345
      for:
        - name
        - author
    - work: idah
      at: 1/465
      for:
        - author
  review:
    status: model-labelled

- id: al-adab-al-saniyya-muhammad-al-munir-al-samannudi
  name:
    ar: الآداب السنية لمحمد المنير السمنودي
    en: al-Adab al-Saniyya li-Muhammad al-Munir al-Samannudi
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 9/211
      for:
        - name
        - author
    - work: hadiyya
      at: 2/345
      for:
        - name
        - author
  review:
    status: model-labelled
