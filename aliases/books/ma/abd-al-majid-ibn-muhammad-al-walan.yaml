- id: al-istighrab-abd-al-majid-ibn-muhammad-al-walan
  name:
    ar: الاستغراب
    en: al-Istighrab
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 63
  review:
    status: model-labelled

- id: al-daawa-al-muasira-al-munawia
  name:
    ar: الدعاوى المعاصرة المناوئة لدعوة الإمام محمد بن عبد الوهاب
    en: al-Da'awa al-Mu'asira al-Munawi'a
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1452
      publisher: دار إيلاف
      place: الكويت
      year: 1441/2019
  review:
    status: model-labelled

- id: al-dalalat-al-aqadiyya-li-al-ayat-al-kawniyya
  name:
    ar: الدلالات العقدية للآيات الكونية
    en: al-Dalalat al-Aqadiyya li-l-Ayat al-Kawniyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 115127
      publisher: دار ركائز
      place: الرياض
  review:
    status: model-labelled

- id: al-maturidiyya-abd-al-majid-ibn-muhammad-al-walan
  name:
    ar: الماتريدية
    en: al-Maturidiyya
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 64
  review:
    status: model-labelled

- id: al-mutashabih-abd-al-majid-ibn-muhammad-al-walan
  name:
    ar: المتشابه
    en: al-Mutashabih
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 65
  review:
    status: model-labelled

- id: hujaj-al-ashaira-al-amma
  name:
    ar: حجج الأشاعرة العامة على ما نفوه من الصفات والعلو والجواب عن أدلتهم العقلية
    en: Hujaj al-Asha'ira al-Amma
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 68
  review:
    status: model-labelled

- id: dirasat-ilm-al-adyan
  name:
    ar: "دراسة علم الأديان: أهميتها ومناهج الباحثين فيها"
    en: Dirasat Ilm al-Adyan
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 69
  review:
    status: model-labelled

- id: aqidat-al-iman-bi-al-qada-wa-al-qadar
  name:
    ar: عقيدة الإيمان بالقضاء والقدر عند السلف وأثرها على المؤمن
    en: Aqidat al-Iman bi-l-Qada wa-l-Qadar
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 70
  review:
    status: model-labelled

- id: aqidat-al-iman-bi-al-yawm-al-akhir
  name:
    ar: عقيدة الإيمان باليوم الآخر وأثرها في إصلاح المجتمع
    en: Aqidat al-Iman bi-l-Yawm al-Akhir
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 51
  review:
    status: model-labelled

- id: qawaid-wa-fawaid-fi-al-amr-bi-al-maruf
  name:
    ar: قواعد وفوائد في الأمر بالمعروف والنهي عن المنكر من كلام شيخ الإسلام ابن تيمية
    en: Qawa'id wa-Fawa'id fi al-Amr bi-l-Ma'ruf
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 73
  review:
    status: model-labelled

- id: madhahib-al-nas-fi-sifat-al-mahabba
  name:
    ar: مذاهب الناس في صفة المحبة لله
    en: Madhahib al-Nas fi Sifat al-Mahabba
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 74
  review:
    status: model-labelled

- id: manhaj-al-salaf-fi-al-difa-an-al-aqida
  name:
    ar: منهج السلف في الدفاع عن العقيدة
    en: Manhaj al-Salaf fi al-Difa an al-Aqida
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 75
  review:
    status: model-labelled

- id: mawqif-al-mustashriqin-min-al-mutazila
  name:
    ar: موقف المستشرقين من المعتزلة
    en: Mawqif al-Mustashriqin min al-Mu'tazila
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 76
  review:
    status: model-labelled
