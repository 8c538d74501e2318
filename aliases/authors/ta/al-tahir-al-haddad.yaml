id: al-tahir-al-haddad
name:
  ar: الطاهر الحداد
  en: al-Tahir al-Haddad
died: 1354
prominence: 2
regions:
  - ifriqiya
review:
  status: model-labelled
