- id: al-majlis-al-thamin-wa-al-ishrun-bad-al-mia
  name:
    ar: المجلس الثامن والعشرون بعد المائة من أمالي أبي القاسم السمرقندي
    en: al-Majlis al-Thamin wa-l-Ishrun ba'd al-Mi'a
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29902
  ids:
    openiti: 0536IbnAhmadAbuQasimSamarqandi.Amali
  review:
    status: model-labelled

- id: ma-qaruba-sanaduhu
  name:
    ar: ما قرب سنده من حديث أبي القاسم السمرقندي
    en: Ma Qaruba Sanaduhu
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26481
      publisher: مكتبة السنة
  ids:
    openiti: 0536IbnAhmadAbuQasimSamarqandi.MaQarubaSanaduhu
  review:
    status: model-labelled
