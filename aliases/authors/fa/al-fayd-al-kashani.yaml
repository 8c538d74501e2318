id: al-fayd-al-kashani
name:
  ar: الفيض الكاشاني
  en: al-Fayd al-Kashani
  translit: al-Fayḍ al-Kāshānī
born: 1007
died: 1091
prominence: 3
school: jafari
tradition: twelver
fields:
  - traditionist
  - exegete
  - philosopher
regions:
  - iran
teachers:
  - mulla-sadra
  - baha-al-din-al-amili
aliases:
  known-as:
    - محسن الفيض
    - ملا محسن فيض
  full:
    - محمد محسن بن مرتضى
  nisba:
    - الكاشاني
  regional:
    - Mohsen Feyz Kashani
ids:
  openiti: 1091MuhammadMuhsinFaydKashani
  viaf: "90060282"
  tdv: feyz-i-kasani
sources:
  - work: kahhala
    at: 11/175
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/6
    for:
      - died
  - work: tdv
    at: feyz-i-kasani
    for:
      - name
      - teachers
review:
  status: model-labelled
