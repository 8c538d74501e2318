id: yusuf-ibn-hatim-al-shami
name:
  ar: يوسف بن حاتم الشامي
  en: Yusuf ibn Hatim al-Shami
died: after 664
prominence: 2
tradition: twelver
fields:
  - jurist
  - traditionist
regions:
  - syria
  - iraq
aliases:
  full:
    - يوسف بن حاتم
  laqab:
    - جمال الدين
  nisba:
    - الشامي
    - المشغري
    - العاملي
ids:
  openiti: 0664IbnHatimCamiliShami
sources:
  - work: kahhala
    at: 13/287
    for:
      - name
    says:
      died: alive in 664
  - work: openiti
    at: 0664IbnHatimCamiliShami
    for:
      - name
review:
  status: model-labelled
