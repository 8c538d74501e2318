- id: amali-al-qali
  name:
    ar: أمالي القالي
    en: Amali al-Qali
    translit: Amālī al-Qālī
  genres:
    - literature
  prominence: 3
  aliases:
    short-title:
      - الأمالي
  editions:
    - shamela: 9160
      editor: محمد عبد الجواد الأصمعي
      publisher: دار الكتب المصرية
      year: 1344/1926
      volumes: 4
  ids:
    openiti: 0356AbuCaliQali.AmaliFiLugha
  sources:
    - work: kashf
      at: 1/165
      for:
        - name
        - author
    - work: kahhala
      at: 2/286
      for:
        - author
  review:
    status: model-labelled

- id: al-bari-fi-al-lugha
  name:
    ar: البارع في اللغة
    en: al-Bari fi al-Lugha
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 14320
  ids:
    openiti: 0356AbuCaliQali.BaricFiLugha
  sources:
    - work: kahhala
      at: 2/286
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-itba-abu-ali-al-qali
  name:
    ar: الإتباع
    en: al-Itba
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 6934
      editor: كمال مصطفى
      publisher: مكتبة الخانجي
      place: القاهرة
      year: 1366/1947
  ids:
    openiti: 0356AbuCaliQali.Ittibac
  sources:
    - work: shamela
      at: "6934"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqsur-wa-al-mamdud-abu-ali-al-qali
  name:
    ar: المقصور والممدود
    en: al-Maqsur wa-l-Mamdud
  genres:
    - philology
  prominence: 2
  editions:
    - shamela: 20949
      editor: أحمد عبد المجيد هريدي
      publisher: مكتبة الخانجي
      place: القاهرة
      year: 1419/1999
  ids:
    openiti: 0356AbuCaliQali.MaqsurWaMamdud
  sources:
    - work: hadiyya
      at: 1/208
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maqatil-al-fursan-abu-ali-al-qali
  name:
    ar: مقاتل الفرسان لأبي علي القالي
    en: Maqatil al-Fursan li-Abi Ali al-Qali
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 2/286
      for:
        - name
        - author
    - work: kashf
      at: 2/1778
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-faaltu-wa-afaltu-abu-ali-al-qali
  name:
    ar: كتاب فعلت وأفعلت لأبي علي القالي
    en: Kitab Fa'altu wa-Af'altu li-Abi Ali al-Qali
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/208
      for:
        - name
        - author
    - work: kashf
      at: 2/1447
      for:
        - name
        - author
  review:
    status: model-labelled
