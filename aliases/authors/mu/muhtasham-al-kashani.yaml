id: muhtasham-al-kashani
name:
  ar: محتشم الكاشاني
  en: Muhtasham al-Kashani
died: 996
prominence: 2
tradition: twelver
regions:
  - iran
ids:
  tdv: muhtesem-i-kasani
sources:
  - work: tdv
    at: muhtesem-i-kasani
    for:
      - name
      - died
review:
  status: model-labelled
