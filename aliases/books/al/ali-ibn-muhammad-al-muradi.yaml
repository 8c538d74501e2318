- id: al-rawd-al-raid
  name:
    ar: الروض الرائض في عدم صحة نكاح أهل السنة للروافض
    en: al-Rawd al-Ra'id fi Adam Sihhat Nikah Ahl al-Sunna li-l-Rawafid
    translit: al-Rawḍ al-rāʼiḍ fī ʻadam ṣiḥḥat nikāḥ ahl al-sunnah lil-Rawāfiḍ
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/769
      for:
        - name
        - author
    - work: idah
      at: 1/588
      for:
        - name
        - author
    - work: kahhala
      at: 7/232
      for:
        - name
        - author
  review:
    status: model-labelled

- id: aqwal-al-aimma-al-alina
  name:
    ar: أقوال الأئمة العالنة في أحكام الدروز والتيامنة
    en: Aqwal al-A'imma al-Alina fi Ahkam al-Duruz wa-l-Tayamina
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 7/232
      for:
        - author
    - work: hadiyya
      at: 1/769
      for:
        - author
    - work: idah
      at: 1/113
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-mubin-al-rajih-inda-faqd-al-asabat-tazwij-uli-al-arham-sahih
  name:
    ar: القول المبين الرجيح عند فقد العصبات تزويج أولي الأرحام صحيح
    en: al-Qawl al-Mubin al-Rajih inda Faqd al-Asabat Tazwij Uli al-Arham Sahih
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/769
      for:
        - name
        - author
    - work: idah
      at: 2/251
      for:
        - name
        - author
  review:
    status: model-labelled
