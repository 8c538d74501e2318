id: muhammad-al-mami
name:
  ar: محمد المامي
  en: Muhammad al-Mami
  translit: Muḥammad al-Māmī
died: 1282
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - west-africa
aliases:
  full:
    - محمد المامي بن البخاري بن حبيب الله
  nisba:
    - الشنقيطي
ids:
  tdv: mami-seyh-muhammed
sources:
  - work: tdv
    at: mami-seyh-muhammed
    for:
      - name
      - died
review:
  status: model-labelled
