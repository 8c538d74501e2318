- id: al-jihadiyya-fi-al-hadd-ala-al-jihad
  name:
    ar: الجهادية في الحض على الجهاد
    en: al-Jihadiyya fi al-Hadd ala al-Jihad
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 13/310
      for:
        - name
        - author
  review:
    status: model-labelled
