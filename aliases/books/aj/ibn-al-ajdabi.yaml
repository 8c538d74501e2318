- id: kifayat-al-mutahaffiz
  name:
    ar: كفاية المتحفظ ونهاية المتلفظ
    en: Kifayat al-Mutahaffiz
  genres:
    - dictionaries
  prominence: 2
  aliases:
    short-title:
      - كفاية المتحفظ
  editions:
    - shamela: 7061
      editor: السائح علي حسين
      publisher: دار اقرأ
      place: طرابلس
  ids:
    openiti: 0470IbnAjdabi.KifayatMutahaffiz
  sources:
    - work: hadiyya
      at: 1/10
      for:
        - author
  review:
    status: model-labelled

- id: al-azmina-wa-al-anwa
  name:
    ar: الأزمنة والأنواء
    en: al-Azmina wa-l-Anwa
    translit: al-Azminah wa-al-anwāʼ
  genres:
    - philology
    - exact-sciences
  prominence: 1
  ids:
    openiti: 0470IbnAjdabi.AzminaWaAnwa
  sources:
    - work: openiti
      at: 0470IbnAjdabi.AzminaWaAnwa
      for:
        - name
        - author
  review:
    status: model-labelled
