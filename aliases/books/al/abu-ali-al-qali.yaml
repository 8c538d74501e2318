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
  ids:
    openiti: 0356AbuCaliQali.AmaliFiLugha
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
  ids:
    openiti: 0356AbuCaliQali.Ittibac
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
  ids:
    openiti: 0356AbuCaliQali.MaqsurWaMamdud
  review:
    status: model-labelled
