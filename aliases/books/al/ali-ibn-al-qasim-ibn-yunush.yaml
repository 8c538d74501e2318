- id: mufradat-al-quran-li-ali-ibn-al-qasim-ibn-yunush
  name:
    ar: مفردات القرآن لعلي بن القاسم بن يونش
    en: Mufradat al-Qur'an li-Ali ibn al-Qasim ibn Yunush
    translit: Mufradāt al-Qurʼān li-ʻAlī ibn al-Qāsim ibn Yūnush
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/704
      for:
        - name
        - author
    - work: idah
      at: 2/529
      for:
        - name
        - author
    - work: kahhala
      at: 7/169
      for:
        - name
        - author
  review:
    status: model-labelled
