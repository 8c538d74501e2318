- id: tuhfat-ahl-al-tawhid-wa-al-iman
  name:
    ar: تحفة أهل التوحيد والإيمان بأدعية ليلة النصف من شعبان
    en: Tuhfat Ahl al-Tawhid wa-l-Iman bi-Ad'iyat Laylat al-Nisf min Sha'ban
    translit: Tuḥfat ahl al-tawḥīd wa-al-īmān bi-adʻiyat laylat al-niṣf min Shaʻbān
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 5/226
      for:
        - name
        - author
  review:
    status: model-labelled
