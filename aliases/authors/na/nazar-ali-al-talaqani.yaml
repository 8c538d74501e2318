id: nazar-ali-al-talaqani
name:
  ar: نظر علي الطالقاني
  en: Nazar Ali al-Talaqani
died: 1306
prominence: 1
tradition: twelver
fields:
  - jurist
  - theologian
regions:
  - iran
aliases:
  nisba:
    - الطالقاني
sources:
  - work: kahhala
    at: 13/102
    for:
      - name
      - died
review:
  status: model-labelled
