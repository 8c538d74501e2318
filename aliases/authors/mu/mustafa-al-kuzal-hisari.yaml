id: mustafa-al-kuzal-hisari
name:
  ar: مصطفى الكوزل حصاري
  en: Mustafa al-Kuzal Hisari
  translit: Muṣṭafá al-Kūzal Ḥiṣārī
died: 1253
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  regional:
    - Mustafa Hulûsi Güzelhisârî
ids:
  tdv: guzelhisari-mustafa-hulusi
sources:
  - work: tdv
    at: guzelhisari-mustafa-hulusi
    for:
      - name
      - died
review:
  status: model-labelled
