- names:
    - الأصفهاني
    - الأصبهاني
    - al-Isfahani
    - al-Asbahani
  type: author
  ask:
    - abu-al-faraj-al-isfahani
    - al-raghib-al-isfahani
    - abu-nuaym-al-isbahani
    - abu-al-shaykh-al-isbahani
    - qiwam-al-sunna-al-asbahani
    - imad-al-din-al-isfahani
    - abu-shuja-al-isfahani

- names:
    - محمد بن إسحاق
    - Muhammad ibn Ishaq
  type: author
  default: ibn-ishaq
  others:
    - abu-bakr-al-kalabadhi
  reason: With nothing added, this is the author of the Sira.

- names:
    - عبد الله بن محمد بن علي
  type: author
  ask:
    - abu-ismail-al-harawi
    - sharaf-al-din-ibn-al-tilimsani
    - abu-ali-al-balkhi
