id: abu-abd-allah-al-ubbi
name:
  ar: أبو عبد الله الأبي
  en: Abu Abd Allah al-Ubbi
  translit: Abū ʻAbd Allāh al-Ubbī
died: 828 or 827
prominence: 3
school: maliki
fields:
  - traditionist
  - jurist
regions:
  - ifriqiya
aliases:
  ism:
    - محمد
  nisba:
    - الوشتاتي
    - التونسي
ids:
  tdv: ubbi
sources:
  - work: kahhala
    at: 9/287
    for:
      - name
    says:
      died: 828
  - work: hadiyya
    at: 2/184
    for:
      - name
    says:
      died: 827
  - work: tdv
    at: ubbi
    for:
      - name
    says:
      died: 828
review:
  status: model-labelled
