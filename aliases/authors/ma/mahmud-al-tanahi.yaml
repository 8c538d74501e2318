id: mahmud-al-tanahi
name:
  ar: محمود الطناحي
  en: Mahmud al-Tanahi
died: 1419
prominence: 2
regions:
  - egypt
aliases:
  full:
    - محمود محمد الطناحي
  kunya:
    - أبو أروى
ids:
  shamela: 316
  openiti: 1419MahmudTanahi
  tdv: tanahi-mahmud-muhammed
sources:
  - work: tdv
    at: tanahi-mahmud-muhammed
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
