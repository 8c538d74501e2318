- id: kunh-al-akhbar
  name:
    ar: كنه الأخبار
    en: Kunh al-Akhbar
  language: ota
  genres:
    - history
  prominence: 2
  aliases:
    english-gloss:
      - The Essence of History
  sources:
    - work: hadiyya
      at: 2/438
      for:
        - author
  review:
    status: model-labelled

- id: manaqib-i-hunarvaran
  name:
    ar: مناقب هنروران
    en: Manaqib-i Hunarvaran
    translit: Manāqib-i hunarvarān
  language: ota
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1844
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 2/438
      for:
        - name
        - author
    - work: tdv
      at: ali-mustafa-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nasihat-al-salatin
  name:
    ar: نصيحة السلاطين
    en: Nasihat al-Salatin
    translit: Naṣīḥat al-salāṭīn
  language: ota
  genres:
    - governance
  prominence: 2
  aliases:
    popular-name:
      - نصحة السلاطين
  sources:
    - work: kashf
      at: 2/1958
      for:
        - name
        - author
    - work: hadiyya
      at: 2/438
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mihr-va-vafa-li-mustafa-ali
  name:
    ar: مهر ووفا لمصطفى عالي
    en: Mihr va Vafa li-Mustafa Ali
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1914
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 2/438
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: hilyat-al-rijal
  name:
    ar: حلية الرجال
    en: Hilyat al-Rijal
  language: ota
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 12/239
      for:
        - name
        - author
    - work: hadiyya
      at: 2/438
      for:
        - name
        - author
    - work: kashf
      at: 1/690
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rahat-al-nufus-mustafa-ali
  name:
    ar: راحة النفوس لمصطفى عالي
    en: Rahat al-Nufus li-Mustafa Ali
  language: ota
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 12/239
      for:
        - name
        - author
    - work: hadiyya
      at: 2/438
      for:
        - name
        - author
    - work: kashf
      at: 1/830
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-ushshaq-mustafa-ali
  name:
    ar: تحفة العشاق لمصطفى عالي
    en: Tuhfat al-Ushshaq li-Mustafa Ali
  language: ota
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/438
      for:
        - name
        - author
        - language
    - work: kashf
      at: 1/370
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: riyad-al-salikin-mustafa-ali
  name:
    ar: رياض السالكين لمصطفى عالي
    en: Riyad al-Salikin li-Mustafa Ali
  language: ota
  genres:
    - sufism
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/438
      for:
        - name
        - author
        - language
    - work: kashf
      at: 1/936
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: sad-qissa-wa-sad-hissa
  name:
    ar: صد قصة وصد حصة
    en: Sad Qissa wa-Sad Hissa
  language: ota
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/438
      for:
        - name
        - author
    - work: kashf
      at: 2/1076
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: fusul-al-hall-wa-l-aqd-wa-usul-al-kharj-wa-l-naqd
  name:
    ar: فصول الحل والعقد وأصول الخرج والنقد
    en: Fusul al-Hall wa-l-Aqd wa-Usul al-Kharj wa-l-Naqd
  language: ota
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/438
      for:
        - name
        - author
    - work: kashf
      at: 2/1269
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: mirqat-al-jihad
  name:
    ar: مرقاة الجهاد
    en: Mirqat al-Jihad
  language: ota
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/438
      for:
        - name
        - author
    - work: kashf
      at: 2/1656
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nadir-al-maharib
  name:
    ar: نادر المحارب
    en: Nadir al-Maharib
  language: ota
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/438
      for:
        - name
        - author
        - language
    - work: kashf
      at: 2/1920
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: haft-majlis
  name:
    ar: هفت مجلس
    en: Haft Majlis
  language: ota
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/438
      for:
        - name
        - author
    - work: kashf
      at: 2/2045
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: halat-al-qahira-min-al-adat-al-zahira
  name:
    ar: حالات القاهرة من العادات الظاهرة
    en: Halat al-Qahira min al-Adat al-Zahira
  language: ota
  genres:
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 12/239
      for:
        - author
    - work: hadiyya
      at: 2/438
      for:
        - author
  review:
    status: model-labelled

- id: nawadir-al-hikam-mustafa-ali
  name:
    ar: نوادر الحكم لمصطفى عالي
    en: Nawadir al-Hikam li-Mustafa Ali
  language: ota
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/438
      for:
        - name
        - author
    - work: kashf
      at: 2/1979
      for:
        - name
        - author
  review:
    status: model-labelled
