- id: ithbat-al-qiyas-wa-al-ijtihad-wa-khabar-al-wahid
  name:
    ar: إثبات القياس والاجتهاد وخبر الواحد
    en: Ithbat al-Qiyas wa-l-Ijtihad wa-Khabar al-Wahid
    translit: Ithbāt al-qiyās wa-al-ijtihād wa-khabar al-wāḥid
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/675
      for:
        - name
        - author
    - work: kahhala
      at: 7/250
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahkam-al-quran-ali-ibn-musa-al-qummi
  name:
    ar: أحكام القرآن لعلي بن موسى القمي
    en: Ahkam al-Qur'an li-Ali ibn Musa al-Qummi
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 7/250
      for:
        - name
        - author
    - work: hadiyya
      at: 1/675
      for:
        - name
        - author
  review:
    status: model-labelled
