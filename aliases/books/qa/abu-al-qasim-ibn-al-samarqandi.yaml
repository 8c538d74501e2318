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
  sources:
    - work: shamela
      at: "29902"
      for:
        - author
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
      editor: عطاء الله بن عبد الغفار بن فيض أبو مطيع السندي
      publisher: مكتبة السنة
      year: 1414/1994
  ids:
    openiti: 0536IbnAhmadAbuQasimSamarqandi.MaQarubaSanaduhu
  sources:
    - work: openiti
      at: 0536IbnAhmadAbuQasimSamarqandi.MaQarubaSanaduhu
      for:
        - author
    - work: shamela
      at: "26481"
      for:
        - author
  review:
    status: model-labelled
