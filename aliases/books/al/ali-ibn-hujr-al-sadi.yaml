- id: ahkam-al-quran-li-ali-ibn-hujr-al-sadi
  name:
    ar: أحكام القرآن لعلي بن حجر السعدي
    en: Ahkam al-Qur'an li-Ali ibn Hujr al-Sa'di
    translit: Aḥkām al-Qurʼān li-ʻAlī ibn Ḥujr al-Saʻdī
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/672
      for:
        - name
        - author
    - work: kahhala
      at: 7/57
      for:
        - name
        - author
  review:
    status: model-labelled
