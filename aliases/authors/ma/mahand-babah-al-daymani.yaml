id: mahand-babah-al-daymani
name:
  ar: محنض بابه الديماني
  en: Mahand Babah al-Daymani
  translit: Maḥanḍ Bābah al-Daymānī
died: 1277
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - west-africa
aliases:
  nisba:
    - الشنقيطي
ids:
  tdv: deymani
sources:
  - work: tdv
    at: deymani
    for:
      - name
      - died
review:
  status: model-labelled
