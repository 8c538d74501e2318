id: ibrahim-al-dunbuli-al-khui
name:
  ar: إبراهيم الدنبلي الخوئي
  en: Ibrahim al-Dunbuli al-Khu'i
  translit: Ibrāhīm al-Dunbulī al-Khūʼī
born: 1247
died: 1325
prominence: 1
tradition: twelver
regions:
  - iran
aliases:
  full:
    - إبراهيم بن الحسين بن علي
sources:
  - work: kahhala
    at: 1/24
    for:
      - name
      - born
      - died
review:
  status: model-labelled
