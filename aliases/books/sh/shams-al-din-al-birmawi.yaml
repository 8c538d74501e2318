- id: al-lami-al-sabih
  name:
    ar: اللامع الصبيح بشرح الجامع الصحيح
    en: al-Lami al-Sabih
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - اللامع الصبيح
  editions:
    - shamela: 18103
      publisher: دار النوادر
      year: 1433/2012
      volumes: 18
  relations:
    commentary-on:
      - sahih-al-bukhari
  ids:
    openiti: 0831ShamsDinBirmawi.Lamic
  sources:
    - work: kashf
      at: 1/547
      for:
        - author
    - work: kahhala
      at: 10/132
      for:
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-saniyya-fi-sharh-al-alfiyya
  name:
    ar: الفوائد السنية في شرح الألفية
    en: al-Fawa'id al-Saniyya fi Sharh al-Alfiyya
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 32476
      editor: عبد الله رمضان موسى
      publisher: مكتبة التوعية الإسلامية لإحياء التراث الإسلامي
      place: الجيزة
      year: 1436/2015
      volumes: 5
  relations:
    commentary-on:
      - al-nubdha-al-alfiyya
  ids:
    openiti: 0831ShamsDinBirmawi.FawaidSaniyya
  sources:
    - work: hadiyya
      at: 2/186
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nubdha-al-alfiyya
  name:
    ar: النبذة الألفية في الأصول الفقهية
    en: al-Nubdha al-Alfiyya fi al-Usul al-Fiqhiyya
    translit: al-Nubdhah al-alfīyah fī al-uṣūl al-fiqhīyah
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/186
      for:
        - name
        - author
    - work: idah
      at: 2/617
      for:
        - name
        - author
    - work: kahhala
      at: 10/132
      for:
        - name
        - author
    - work: tdv
      at: birmavi-muhammed-b-abduddaim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manhaj-al-raid
  name:
    ar: منهج الرائض بضوابط الفرائض
    en: Manhaj al-Ra'id bi-Dawabit al-Fara'id
    translit: Manhaj al-rāʼiḍ bi-ḍawābiṭ al-farāʼiḍ
  genres:
    - inheritance
  prominence: 2
  sources:
    - work: kashf
      at: 2/1881
      for:
        - name
        - author
    - work: hadiyya
      at: 2/186
      for:
        - author
    - work: tdv
      at: birmavi-muhammed-b-abduddaim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-zahr-al-bassam-fima-hawathu-umdat-al-ahkam
  name:
    ar: الزهر البسام فيما حوته عمدة الأحكام من الأنام
    en: al-Zahr al-Bassam fima Hawathu Umdat al-Ahkam min al-Anam
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/186
      for:
        - name
        - author
    - work: kashf
      at: 2/958
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jam-al-udda-li-fahm-al-umda
  name:
    ar: جمع العدة لفهم العمدة
    en: Jam al-Udda li-Fahm al-Umda
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - umdat-al-ahkam
  sources:
    - work: kahhala
      at: 10/132
      for:
        - name
        - author
    - work: hadiyya
      at: 2/186
      for:
        - name
        - author
  review:
    status: model-labelled
