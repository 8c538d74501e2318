- id: tanqih-al-fawaid-wa-taqyid-al-shawarid
  name:
    ar: تنقيح الفوائد وتقييد الشوارد في تبيين المقاصد وتصحيح العقائد
    en: Tanqih al-Fawa'id wa-Taqyid al-Shawarid fi Tabyin al-Maqasid wa-Tashih al-Aqa'id
    translit: Tanqīḥ al-fawāʼid wa-taqyīd al-shawārid fī tabyīn al-maqāṣid wa-taṣḥīḥ al-ʻaqāʼid
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/531
      for:
        - name
        - author
    - work: kahhala
      at: 13/223
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shumus-wa-l-aqmar-al-talia
  name:
    ar: الشموس والأقمار الطالعة من أفق فتح العزيز الغفار
    en: al-Shumus wa-l-Aqmar al-Tali'a min Ufuq Fath al-Aziz al-Ghaffar
  genres:
    - zaydi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 13/223
      for:
        - name
        - author
    - work: hadiyya
      at: 2/531
      for:
        - name
        - author
  review:
    status: model-labelled
