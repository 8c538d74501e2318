- id: tanzih-al-anbiya-mustafa-ibn-husayn-al-baghdadi
  name:
    ar: تنزيه الأنبياء لمصطفى بن حسين البغدادي
    en: Tanzih al-Anbiya li-Mustafa ibn Husayn al-Baghdadi
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 12/247
      for:
        - name
        - author
  review:
    status: model-labelled
