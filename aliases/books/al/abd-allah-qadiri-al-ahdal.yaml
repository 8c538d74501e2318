- id: al-sibaq-ila-al-uqul
  name:
    ar: السباق إلى العقول
    en: al-Sibaq ila al-Uqul
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1879
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: tall-al-rabwa
  name:
    ar: طل الربوة تربية الأستاذ الداعية لتلميذه
    en: Tall al-Rabwa
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1968
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: al-manhaj-bayna-al-madi-wa-al-hadir
  name:
    ar: المنهج بين الماضي والحاضر
    en: al-Manhaj bayna al-Madi wa-l-Hadir
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 8957
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1398
  review:
    status: model-labelled
