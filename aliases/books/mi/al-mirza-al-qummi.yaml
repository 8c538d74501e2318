- id: qawanin-al-usul
  name:
    ar: قوانين الأصول
    en: Qawanin al-Usul
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    popular-name:
      - القوانين المحكمة
  sources:
    - work: kahhala
      at: 8/116
      for:
        - author
  review:
    status: model-labelled

- id: ghanaim-al-ayyam
  name:
    ar: غنائم الأيام
    en: Ghana'im al-Ayyam
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 8/116
      for:
        - author
  review:
    status: model-labelled

- id: manahij-al-ahkam-li-al-mirza-al-qummi
  name:
    ar: مناهج الأحكام للميرزا القمي
    en: Manahij al-Ahkam li-l-Mirza al-Qummi
  genres:
    - jafari-fiqh
  prominence: 1
  ids:
    openiti: 1231MirzaAbuQasimQummi.ManahijAhkam
  sources:
    - work: openiti
      at: 1231MirzaAbuQasimQummi.ManahijAhkam
      for:
        - name
        - author
  review:
    status: model-labelled
