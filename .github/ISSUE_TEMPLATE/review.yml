name: Review a record · مراجعة سجل
description: You checked a record against a source and it is right · قابلتَ سجلًّا على مصدر فوجدته صحيحًا
title: "Review: "
body:
  - type: input
    id: record
    attributes:
      label: Author, book or genre · المؤلف أو الكتاب أو الفن
      description: Its name or id · الاسم أو المعرّف
    validations:
      required: true
  - type: input
    id: by
    attributes:
      label: Your name, as the record will publish it · اسمك كما سيُنشر في السجل
    validations:
      required: true
  - type: input
    id: source
    attributes:
      label: Source · المصدر
      description: Work, edition and page · الكتاب والطبعة والصفحة
    validations:
      required: true
  - type: checkboxes
    id: whole
    attributes:
      label: Extent · نطاق المراجعة
      options:
        - label: I checked the whole record · راجعتُ السجل كاملًا
          required: true
  - type: input
    id: seen
    attributes:
      label: The page and version that you saw · الصفحة والإصدار اللذان اطّلعت عليهما
      description: The site fills this in · يملأ الموقع هذا الحقل
