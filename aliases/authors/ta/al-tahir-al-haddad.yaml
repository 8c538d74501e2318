id: al-tahir-al-haddad
name:
  ar: الطاهر الحداد
  en: al-Tahir al-Haddad
died: 1354
prominence: 2
regions:
  - ifriqiya
sources:
  - work: kahhala
    at: 5/33
    for:
      - name
    says:
      died: alive before 1373
review:
  status: model-labelled
