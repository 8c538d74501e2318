- id: al-intisar-fi-ahadith-al-ahkam
  name:
    ar: الانتصار في أحاديث الأحكام
    en: al-Intisar fi Ahadith al-Ahkam
    translit: al-Intiṣār fī aḥādīth al-aḥkām
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/557
      for:
        - name
        - author
    - work: idah
      at: 1/129
      for:
        - name
        - author
    - work: kahhala
      at: 13/330
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wadih-al-jali
  name:
    ar: الواضح الجلي في نقض حكم ابن قاضي الجبل الحنبلي
    en: al-Wadih al-Jali fi Naqd Hukm Ibn Qadi al-Jabal al-Hanbali
    translit: al-Wāḍiḥ al-jalī fī naqḍ ḥukm Ibn Qāḍī al-Jabal al-Ḥanbalī
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: tdv
      at: merdavi-yusuf-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled
