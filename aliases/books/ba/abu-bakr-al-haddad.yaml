- id: al-jawhara-al-nayyira
  name:
    ar: الجوهرة النيرة على مختصر القدوري
    en: al-Jawhara al-Nayyira
    translit: al-Jawharah al-nayyirah ʻalá Mukhtaṣar al-Qudūrī
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - الجوهرة النيرة
  editions:
    - shamela: 21596
      publisher: المطبعة الخيرية
      year: 1322
      volumes: 2
  relations:
    commentary-on:
      - mukhtasar-al-quduri
  ids:
    openiti: 0800IbnCaliYamaniZabidi.JawharaNayyira
  sources:
    - work: kahhala
      at: 3/67
      for:
        - author
  review:
    status: model-labelled

- id: tafsir-al-haddad
  name:
    ar: تفسير الحداد
    en: Tafsir al-Haddad
  attributed_to:
    - al-tabarani
  attribution: disputed
  attribution_note: Printed as al-Tafsir al-Kabir of al-Tabarani, an ascription that the catalogue rejects.
  genres:
    - tafsir
  prominence: 2
  aliases:
    popular-name:
      - التفسير الكبير للطبراني
  editions:
    - shamela: 419
      editor: هشام بن عبد الكريم البدراني الموصلي
      publisher: دار الكتاب الثقافي
      place: إربد
      year: 2008 CE
      volumes: 6
  review:
    status: model-labelled

- id: al-nur-al-mustanir
  name:
    ar: النور المستنير
    en: al-Nur al-Mustanir
    translit: al-Nūr al-mustanīr
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/236
      for:
        - name
        - author
    - work: tdv
      at: haddad-ebu-bekir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rahiq-al-makhtum-sharh-qayd-al-awabid
  name:
    ar: الرحيق المختوم شرح قيد الأوابد
    en: al-Rahiq al-Makhtum Sharh Qayd al-Awabid
    translit: al-Raḥīq al-makhtūm sharḥ Qayd al-awābid
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/236
      for:
        - name
        - author
  review:
    status: model-labelled

- id: siraj-al-zalam-wa-badr-al-tamam
  name:
    ar: سراج الظلام وبدر التمام
    en: Siraj al-Zalam wa-Badr al-Tamam
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/236
      for:
        - name
        - author
    - work: idah
      at: 2/7
      for:
        - name
        - author
    - work: tdv
      at: haddad-ebu-bekir
      for:
        - name
        - author
  review:
    status: model-labelled
